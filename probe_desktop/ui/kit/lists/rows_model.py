"""A list model whose rows are frozen values. Delegates read a whole row through `ROW_ROLE`."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
ROW_ROLE = Qt.ItemDataRole.UserRole
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_ROOT = QModelIndex()


class RowsModel(QAbstractListModel, Generic[Row]):
    def __init__(self, rows: list[Row], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows = rows

    def describe(self, item: Row) -> str:
        """The row in words."""
        raise NotImplementedError

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == ROW_ROLE:
            return self.rows[index.row()]
        return self.describe(self.rows[index.row()]) if role in _TEXT_ROLES else None

    def set_row(self, row: int, item: Row) -> None:
        if self.rows[row] != item:
            self.rows[row] = item
            self.dataChanged.emit(self.index(row), self.index(row))

    def append(self, item: Row) -> None:
        self.beginInsertRows(_ROOT, len(self.rows), len(self.rows))
        self.rows.append(item)
        self.endInsertRows()

    def drop_first(self, count: int) -> None:
        if count:
            self.beginRemoveRows(_ROOT, 0, count - 1)
            del self.rows[:count]
            self.endRemoveRows()

    def replace_all(self, rows: list[Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def update_to(self, rows: list[Row]) -> None:
        """Unlike `replace_all`, it leaves alone the rows that stay as they are."""
        if len(rows) < len(self.rows):
            self.beginRemoveRows(_ROOT, len(rows), len(self.rows) - 1)
            del self.rows[len(rows) :]
            self.endRemoveRows()
        for row, item in enumerate(rows):
            if row < len(self.rows):
                self.set_row(row, item)
            else:
                self.append(item)


class DescribedRows(RowsModel[Row]):
    """For rows that need only a function to put them in words."""

    def __init__(self, describe: Callable[[Row], str], parent: QObject | None = None) -> None:
        super().__init__([], parent)
        self._describe = describe

    def describe(self, item: Row) -> str:
        return self._describe(item)

"""Looks at stored word lists by name."""


def list_names(lists, code):
    return [stored.name for stored in lists.named(code) if not stored.problem]


def list_contents(lists, code, name):
    return lists.read(lists.find(code, name), code)

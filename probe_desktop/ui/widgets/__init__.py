"""Views, delegates and controls."""

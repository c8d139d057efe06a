"""The header's buttons while the board is on show: one for each command that asks for it."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button


class Toolbar:
    def __init__(self, context: Context, page: QWidget) -> None:
        wanted = [
            (spec, action) for action in context.actions.values() if (spec := action.command.button)
        ]
        self._buttons = {
            identify(ActionButton(context.skin, "", action, icon=spec.icon), spec.identifier): spec
            for spec, action in sorted(wanted, key=lambda pair: pair[0].place)
        }
        for button in self._buttons:
            # One that is never offered would have no parent, and would outlive the window.
            button.setParent(page)
            button.hide()

    def refresh(self) -> list[Button]:
        """Bring the buttons up to date, and give those that are on offer."""
        for button, spec in self._buttons.items():
            button.setText(spec.label())
            button.set_role("primary" if spec.primary() else "")
        return self.offered()

    def offered(self) -> list[Button]:
        return [button for button in self._buttons if button.action.isVisible()]

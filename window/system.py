"""What differs between X11, Windows ("win32") and macOS ("aqua"): modifiers, wheel and screen."""

import sys
import tkinter as tk

import parameter
from views.shapes import Rect

SHIFT, CONTROL = 0x1, 0x4
COMMAND = 0x8  # On macOS. The same bit is Alt under X11, and Num Lock on Windows.
ALT = {"x11": 0x8 | 0x40, "win32": 0x20000, "aqua": 0x10}  # With X11's Super, and macOS's Option.
BARS = 100  # Pixels that a title bar and a task bar may take.


def system_of(widget: tk.Misc) -> str:
    """Give Tk's name for the windowing system."""
    return str(widget.tk.call("tk", "windowingsystem"))


def control_name(widget: tk.Misc) -> str:
    """Name the key that is held with S to save."""
    return "Cmd" if system_of(widget) == "aqua" else "Ctrl"


def key_name(keysym: str, state: int, system: str) -> str:
    """Name a key with what is held, such as "control-s". Command counts as Control."""
    is_control = state & CONTROL or (system == "aqua" and state & COMMAND)
    held = {"alt-": state & ALT[system], "control-": is_control, "shift-": state & SHIFT}
    return "".join(name for name, is_held in held.items() if is_held) + keysym.lower()


def character(char: str, state: int, system: str) -> str:
    """Give the text that a key types, or "". AltGr is Ctrl+Alt on Windows, and Option on macOS."""
    name = key_name("", state, system)
    is_control, is_alt = "control-" in name, "alt-" in name
    is_shortcut = {"win32": is_control != is_alt, "aqua": is_control}.get(
        system, is_control or is_alt
    )
    return char if char.isprintable() and not is_shortcut else ""


def wheel_notches(delta: int, system: str, version: float) -> float:
    """Give how far the wheel was turned. A notch is 120, but 1 in macOS's Tk 8.6."""
    return max(-3, min(3, delta / 2 if system == "aqua" and version < 8.7 else delta / 120))


def touchpad_notches(delta: int) -> float:
    """Read Tk 9's two-finger scroll, whose low 16 bits are the pixels up or down, with a sign."""
    return max(-3, min(3, ((delta + 0x8000) % 0x10000 - 0x8000) / 40))


def monitor_of(root: tk.Tk) -> Rect | None:
    """On Windows, give the monitor that holds most of a window."""
    found = None
    if sys.platform == "win32":
        import ctypes

        user, info = ctypes.WinDLL("user32"), (ctypes.c_int32 * 10)(40)  # A MONITORINFO, sized.
        user.MonitorFromWindow.restype = ctypes.c_void_p
        monitor = user.MonitorFromWindow(ctypes.c_void_p(root.winfo_id()), 2)  # Or the nearest.
        if user.GetMonitorInfoW(ctypes.c_void_p(monitor), info):
            left, top, right, bottom = info[1:5]
            found = Rect(left, top, right - left, bottom - top)
    return found


class Monitor:
    """Places the window on the screen, and fills the screen with it."""

    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._before: tuple[str, str] | None = None  # The geometry and the state to go back to.

    def place(self) -> tuple[int, int]:
        """Give the window its first size and place, and tell the size."""
        root = self._root
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        width, height = (
            min(whole, max(least, round(whole * parameter.SCREEN_SHARE)))
            for whole, least in zip(screen, parameter.DESIGN_SIZE, strict=True)
        )
        root.geometry(f"{width}x{height}+{(screen[0] - width) // 2}+{(screen[1] - height) // 3}")
        root.minsize(*map(min, parameter.SMALLEST_WINDOW, screen))
        if height + BARS > screen[1]:  # Let the system make room for them.
            if system_of(root) == "x11":
                root.attributes("-zoomed", True)
            else:
                root.state("zoomed")
        return width, height

    def toggle(self) -> None:
        """Fill the screen, or stop filling it."""
        root = self._root
        if self._before or root.attributes("-fullscreen"):
            self.leave()
        elif (monitor := monitor_of(root)) and (monitor.left or monitor.top):
            # On Windows, Tk's own full screen would go to the primary monitor.
            state = root.state()
            root.state("normal")
            self._before = (root.geometry(), state)
            root.overrideredirect(True)
            root.geometry(f"{monitor.width}x{monitor.height}+{monitor.left}+{monitor.top}")
            root.focus_force()
        else:
            root.attributes("-fullscreen", True)

    def leave(self) -> None:
        """Go back to a window with a frame."""
        root = self._root
        root.attributes("-fullscreen", False)
        if self._before:
            (geometry, state), self._before = self._before, None
            root.overrideredirect(False)
            root.geometry(geometry)
            root.state(state)
            root.focus_force()

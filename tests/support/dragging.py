"""Another X11 program, which drags something onto the window as a file manager does."""

import ctypes
import os

from pyglet.libs.x11 import xlib

from tests.support.desktop import wait_for

VERSION = 5


def drag_onto(window, kind, data):
    """Offers the data as this one type, and drops it. Returns whether the window said that it took it."""
    display = xlib.XOpenDisplay(os.environ["DISPLAY"].encode())
    source = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    def send(event):
        xlib.XSendEvent(display, window._window, False, 0, ctypes.byref(event))
        xlib.XFlush(display)

    def tell(name, *values):
        message = (event := xlib.XEvent()).xclient
        message.type, message.format, message.window = xlib.ClientMessage, 32, window._window
        message.message_type, message.data.l[:3] = atom(name), (source, *values)
        send(event)

    def hand_over(request):
        content = (ctypes.c_ubyte * len(data))(*data)
        xlib.XChangeProperty(display, window._window, request.property, atom(kind), 8, 0, content, len(data))
        reply = (event := xlib.XEvent()).xselection
        reply.type, reply.requestor, reply.property = xlib.SelectionNotify, window._window, request.property
        reply.selection, reply.target = request.selection, request.target
        send(event)

    def answer():
        window.display.select()  # As the event loop does. A window's own dispatch leaves selections out.
        window.dispatch_events()
        event = xlib.XEvent()
        while xlib.XPending(display):
            xlib.XNextEvent(display, event)
            if event.type == xlib.SelectionRequest:
                hand_over(event.xselectionrequest)
            elif event.xclient.message_type == atom("XdndFinished"):
                return list(event.xclient.data.l)
        return None

    try:
        xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
        tell("XdndEnter", VERSION << 24, atom(kind))
        tell("XdndPosition", 0, 0)
        tell("XdndDrop", 0, 0)
        return bool(wait_for(answer, "the end of the drop", 10)[1])
    finally:
        xlib.XCloseDisplay(display)

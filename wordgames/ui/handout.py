"""What stock widgets cannot do: copy, download, and know the address of the page."""

import anywidget
import traitlets

from wordgames.ui import assets


class Handout(anywidget.AnyWidget):
    """A button that downloads its text as a file or, with no filename, copies it."""

    _esm = assets.script("handout.js")
    label = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)
    filename = traitlets.Unicode().tag(sync=True)
    page = traitlets.Unicode().tag(sync=True)

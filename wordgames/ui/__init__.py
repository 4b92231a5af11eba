"""The shell widget, its JavaScript and CSS, and the Voila template."""

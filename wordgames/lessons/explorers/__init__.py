"""Live pictures for the lessons, made of stock ipywidgets. One module for each lesson."""

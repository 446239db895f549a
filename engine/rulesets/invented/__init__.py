"""Games whose moves the user writes or draws.

`reader` turns the text into `moves`, and `rules` plays them.
An editor needs `pieces`, `surprise` and `editing`, and a board needs `menus`.
"""

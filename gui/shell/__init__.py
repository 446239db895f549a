"""The main window around the tabs: its menus, its files and what it keeps."""

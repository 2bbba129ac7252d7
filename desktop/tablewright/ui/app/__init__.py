"""The application: its start, window, menus, dialogs and settings."""

"""Rules, reasons and hints in words."""

"""What `mexican-train site` runs. None of it goes to the device."""

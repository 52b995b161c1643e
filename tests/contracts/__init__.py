"""What every platform and every event mode must do, and toys that show that no more is needed."""

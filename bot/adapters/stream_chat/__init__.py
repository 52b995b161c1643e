"""What the chat of any stream needs: hearing each line once and in order, and speaking in few."""

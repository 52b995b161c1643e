"""What each released version left on a streamer's disk, which every later one must go on with."""

"""Who sits where and what they may do, kept as a log. No HTTP and no SQL."""

"""Browsers that play together over WebRTC, on a small internet with no way out."""

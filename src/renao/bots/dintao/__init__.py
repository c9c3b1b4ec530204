"""How the bots judge Dintao."""

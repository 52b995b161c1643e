"""`!shop`, `!buy` and `!skin`, with the shop's actions under `!admin` and `!mod`."""

"""`chatcade demo`: the real host with no accounts, a playground, and a simulated crowd."""

from bot.demo.wiring import run_demo

__all__ = ["run_demo"]

"""The webhook: results, points and purchases, posted to another program."""

from bot.adapters.webhook.sender import run_webhooks

__all__ = ["run_webhooks"]

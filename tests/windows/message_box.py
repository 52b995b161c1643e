"""Runs on Windows Python: waits for a message box of Chatcade's, prints it, and says OK or No."""

import ctypes
import sys
import time

TEXT, WM_COMMAND, WM_CLOSE, NO = 0xFFFF, 0x111, 0x10, 7

user = ctypes.windll.user32
while not ((box := user.FindWindowW("#32770", "Chatcade")) and user.IsWindowVisible(box)):
    time.sleep(0.2)
text = ctypes.create_unicode_buffer(4096)
user.GetDlgItemTextW(box, TEXT, text, len(text))
sys.stdout.buffer.write(text.value.encode())
user.PostMessageW(box, *((WM_COMMAND, NO) if user.GetDlgItem(box, NO) else (WM_CLOSE, 0)), 0)

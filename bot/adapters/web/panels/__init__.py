"""The routes behind the control page's panels. Each change is made by the feature that owns it."""

"""The rooms of Bunker. Each is one level: a plan, which the rules see, dressed in a theme, which only the view sees."""

from ecckit.gen.curves.weierstrass.plan import JSF, WINDOW

__all__ = ["JSF", "WINDOW"]

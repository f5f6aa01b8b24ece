"""A stop-gap."""

from ecckit.verify.measurement import sample as sample

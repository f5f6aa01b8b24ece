"""The Thumb back end: ARMv6-M, tuned for the Cortex-M0+."""

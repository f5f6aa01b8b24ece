"""A stop-gap."""

from ecckit.verify.proof.cores import CORES as CORES

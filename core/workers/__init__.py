"""The engine over several processes: gateways hold the connections, and workers play the turns."""

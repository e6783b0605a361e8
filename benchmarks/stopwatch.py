"""Runs the commands that it is given as JSON, and prints their seconds, peak megabytes and last output.

It is a small process of its own because on Linux a child's peak memory starts from its parent's.
"""

import json
import resource
import subprocess
import sys
import time

start = time.perf_counter()
runs = [
    subprocess.run(each, stdout=subprocess.PIPE, text=True, check=True) for each in json.loads(sys.argv[1])
]
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
print(json.dumps([time.perf_counter() - start, peak, runs[-1].stdout]))

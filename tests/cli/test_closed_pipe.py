import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_check_still_fails_when_nobody_reads_its_output(sample, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "explorer", "check", "--db", sample.path]
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=environment, text=True, timeout=60)
    os.close(writer)
    assert result.returncode == 1
    assert [line for line in result.stderr.splitlines() if not line.startswith("Not checked")] == []

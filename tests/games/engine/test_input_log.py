import pytest

from games.engine.input_log import InputLog
from games.engine.record import Input


def inputs(count):
    return [Input("move", 0, str(n)) if n % 3 else Input("wait", seconds=n) for n in range(count)]


@pytest.mark.parametrize("count", [0, 1, 63, 64, 65, 128, 150])
def test_it_reads_like_a_list(count):
    log = InputLog(plain := inputs(count))
    assert log == plain != InputLog(inputs(count + 1))
    assert [log[n] for n in range(-count, count)] == plain * 2
    for part in (slice(-1, None), slice(60, 70), slice(None, None, -7), slice(999, None)):
        assert log[part] == plain[part]
    with pytest.raises(IndexError):
        log[count]
    for earlier in range(count + 1):
        assert (log.first(earlier), log.first(earlier).waits) == (plain[:earlier], (earlier + 2) // 3)


def test_copies_go_their_own_ways():
    log = InputLog(inputs(127))
    twin = log.copy()
    log.append(Input("draw"))
    twin.extend([Input("wait")] * 2)
    assert (log, log.waits) == ([*inputs(127), Input("draw")], 43)
    assert (twin, twin.waits) == ([*inputs(127), Input("wait"), Input("wait")], 45)

"""A runtime whose time passes only when a test says so."""

from concurrent.futures import Future


class SteppedRuntime:
    def __init__(self):
        self.time = 0.0
        self.timers = []

    def now(self):
        return self.time

    def after(self, seconds, action):
        timer = [self.time + max(0, seconds), action]
        self.timers.append(timer)
        return lambda: self._drop(timer)

    def in_background(self, work, done):
        future = Future()
        future.set_result(work())
        self.after(0, lambda: done(future))

    def run_for(self, seconds):
        end = self.time + seconds
        while self.timers and (timer := min(self.timers, key=lambda timer: timer[0]))[0] <= end:
            self._drop(timer)
            self.time = timer[0]
            timer[1]()
        self.time = end

    def _drop(self, timer):
        self.timers = [other for other in self.timers if other is not timer]

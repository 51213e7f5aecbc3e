from .queue import JobService as JobService
from .transport import Queue as Queue
from .transport import open_queue as open_queue
from .worker import Worker as Worker

error-worker-lost = A worker process could not start, or was stopped from outside. Try again with fewer --jobs.

"""Prometheus metrics. No label holds a repository's name."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

DELIVERIES = Counter("tracetriage_deliveries", "Webhook deliveries, by HTTP status", ["status"], registry=REGISTRY)
JOBS = Counter("tracetriage_jobs", "Attempts at jobs", ["kind", "outcome"], registry=REGISTRY)
JOB_SECONDS = Histogram("tracetriage_job_seconds", "The time that an attempt took", ["kind"], registry=REGISTRY)
WRITES = Counter("tracetriage_writes", "Writes to issues", ["write"], registry=REGISTRY)
OLDEST_JOB = Gauge("tracetriage_oldest_job_seconds", "How long the oldest job has waited", registry=REGISTRY)
QUEUED_JOBS = Gauge("tracetriage_queued_jobs", "Jobs that have not ended", ["state"], registry=REGISTRY)
FAILED_JOBS = Gauge("tracetriage_failed_jobs", "Jobs that wait for the operator", registry=REGISTRY)
PAUSED = Gauge("tracetriage_paused", "1 while the stop switch is on", registry=REGISTRY)

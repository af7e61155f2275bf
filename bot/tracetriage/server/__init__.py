"""The App's server.

`webhook` takes GitHub's deliveries: it checks the signature, stores a job and answers at once. `jobs/` does the work
later. `service` joins the two in one process, `console/` adds the operator's pages, and `doctor` checks the set-up.
`metrics` has what Prometheus reads.
"""

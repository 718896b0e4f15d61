"""What `spikes` and `heads` each provide, which is all that `run` and `review` know of them."""

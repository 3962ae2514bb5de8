"""What every other package may use: results, errors, the policy, and English words and wording."""

"""From a state to rows, reports and reference pages."""

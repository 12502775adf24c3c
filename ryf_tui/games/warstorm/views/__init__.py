"""What the screen, the reports and the reference show."""

"""The screens, their panes and their forms, made with the toolkit."""

"""The card browser, and the form that customises a component and saves it to a pack."""

"""What a card does, as frozen records that hold no word of any language, and the reader that makes them."""

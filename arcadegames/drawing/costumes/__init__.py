"""How a piece looks in the designer's own art: a tile, a tileset's walks, or a walk sheet."""

error-pack-sealed = no hero can open any of these doors, so there is no way out of the Entrance. Open one, or lower its number.

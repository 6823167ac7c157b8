name: Casa Almendra

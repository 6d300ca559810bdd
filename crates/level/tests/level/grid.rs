use glam::UVec2;
use playproof_level::{CellRect, Grid, Orientation, Stagger};

#[test]
fn on_every_grid_the_middle_of_a_cell_is_in_that_cell() {
    for orientation in [Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered, Orientation::Hexagonal]
    {
        for stagger in [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns] {
            let grid = Grid { orientation, stagger, hex_side: 12, ..Grid::orthogonal(UVec2::new(48, 24)) };
            for cell in CellRect::new(-3, -3, 7, 7).cells() {
                assert_eq!(grid.cell_at(grid.cell_box(cell).centre()), cell, "{orientation:?} {stagger:?}");
            }
        }
    }
}

//! What is kept of a 3D level between frames, and how one frame is put together from it.

use std::sync::Arc;

use glam::{Mat4, Vec2, Vec3, Vec4};
use playproof_level::{
    Actor, Block, Color, Game, Level, Openings, Quality, Space,
    model::{Models, Volume},
};
use playproof_sim::{Kinds, drawing::Burst};

use super::{
    Playing, Tally, Viewing,
    cast::Posed,
    choosing::{Choice, Gathered, distance},
    eye::Sight,
    lighting::Numbers,
    passes::{Batch, Passes, Work},
    programs::Effort,
    scenery::{Glows, Instance, Scenery, Standing},
    shelter::Shelter,
    specks::Speck,
    stock::{Stock, Supplies},
    zones::Zones,
};
use crate::{
    Authored, Pictures, Running,
    gpu::{self, Gpu},
};

/// Further off than this, in cells, a model does not move its limbs and gives off no particles.
const LIVELY_WITHIN: f32 = 60.0;

pub(crate) struct Stage {
    pub tally: Tally,
    quality: Quality,
    models: Arc<Models>,
    passes: Passes,
    stock: Stock,
    /// What the rest was made from: also whether it runs.
    source: Option<(Level, Kinds, bool)>,
    openings: Openings,
    zones: Zones,
    shelter: Option<(wgpu::TextureView, [Vec4; 2])>,
    layers: Vec<Scenery>,
    seen: Gathered,
    casting: Gathered,
    /// Where the shadow map was last drawn from.
    sunward: Mat4,
    movers: Option<wgpu::Buffer>,
}

type Surfaces = Vec<std::ops::Range<u32>>;

/// What moves, in one frame.
#[derive(Default)]
struct Movers {
    posed: Posed,
    glows: Glows,
    instances: Vec<Instance>,
    /// For each instance: how it looks, its posed surfaces, and whether it is seen and casts a shadow.
    uses: Vec<(super::scenery::Look, Option<Surfaces>, [bool; 2])>,
}

impl Stage {
    pub fn new(gpu: &Gpu, game: &Game, quality: Quality) -> Self {
        Self {
            tally: Tally::default(),
            quality,
            models: game.models.clone(),
            passes: Passes::new(gpu, quality),
            stock: Stock::default(),
            source: None,
            openings: Openings::default(),
            zones: Zones::default(),
            shelter: None,
            layers: Vec::new(),
            seen: Gathered::default(),
            casting: Gathered::default(),
            sunward: Mat4::ZERO,
            movers: None,
        }
    }

    pub fn suits(&self, game: &Game, quality: Quality) -> bool {
        self.quality == quality && Arc::ptr_eq(&self.models, &game.models)
    }

    /// Sorts again the layers that have changed, or all of them if the cells have.
    fn follow(&mut self, supplies: &mut Supplies<'_>, scene: &Authored<'_>, is_running: bool) {
        let level = scene.level;
        let same_kinds = self.source.as_ref().is_some_and(|(_, kinds, _)| {
            kinds.iter().map(|kind| &kind.schema).eq(scene.kinds.iter().map(|kind| &kind.schema))
        });
        let is_same = |(known, _, ran): &(Level, Kinds, bool)| {
            *ran == is_running && known.layers.iter().map(Arc::as_ptr).eq(level.layers.iter().map(Arc::as_ptr))
        };
        if same_kinds && self.source.as_ref().is_some_and(is_same) {
            return;
        }
        let openings = Openings::of(level);
        let zones = Zones::of(level, &openings.boxes);
        if !same_kinds || zones != self.zones {
            let Shelter { texels, frame } = Shelter::of(&zones);
            (self.shelter, self.layers) = (Some((supplies.gpu.mipmapped(texels, false), frame)), Vec::new());
        }
        (self.zones, self.openings, self.sunward) = (zones, openings, Mat4::ZERO);
        let mut kept = std::mem::take(&mut self.layers);
        for layer in level.layers.iter().filter(|layer| !layer.objects().is_empty() && level.appearance(layer).visible)
        {
            let source = (layer.clone(), level.appearance(layer), is_running);
            let known = kept
                .iter()
                .position(|it| Arc::ptr_eq(&it.source.0, layer) && (it.source.1, it.source.2) == (source.1, source.2));
            let fresh = || Scenery::new(source, scene, (&self.zones, &self.openings), &mut self.stock, supplies);
            let scenery = known.map(|index| kept.swap_remove(index)).unwrap_or_else(fresh);
            self.layers.push(scenery);
        }
        [&mut self.seen, &mut self.casting].into_iter().for_each(Gathered::forget);
        self.source = Some((level.clone(), scene.kinds.clone(), is_running));
    }

    fn movers(
        &mut self,
        supplies: &mut Supplies<'_>,
        (running, actors): (Option<&Running<'_>>, &[Actor]),
        eye: Vec3,
        choices: [&Choice; 2],
        seconds: f32,
    ) -> Movers {
        let (mut movers, zones) = (Movers::default(), &self.zones);
        let add = |movers: &mut Movers, standing: &Standing, playing: Playing<'_>, is_hidden: bool| {
            let reach = if standing.prop.moving.is_empty() { 0.0 } else { standing.bounds.size().max_element() / 2.0 };
            let [is_seen, casts] = choices.map(|choice| choice.shows(zones, standing.bounds.grown(reach)));
            // The lowest quality draws its shadows once, so nothing that moves has one.
            let uses = [is_seen && !is_hidden, casts && self.quality > Quality::Low];
            if uses != [false; 2] {
                let posed = (distance(standing.bounds, eye) < LIVELY_WITHIN)
                    .then(|| movers.posed.add(standing, playing))
                    .flatten();
                movers.instances.push(standing.instance);
                movers.uses.push((standing.look, posed, uses));
            }
        };
        for Actor { object, animation, seconds, flash } in actors {
            movers.glows.lights.extend((object.block(None) == Some(Block::Light)).then(|| (object.at, object.light())));
            self.stock.stand(supplies, object, None, &Openings::default(), Color::WHITE, |mut standing| {
                standing.instance.plant = if *flash > 0.0 { -flash } else { standing.instance.plant };
                movers.glows.add(&standing, Some((animation, *seconds)));
                add(&mut movers, &standing, [(animation, *seconds); 2], false);
            });
        }
        running.into_iter().for_each(|running| {
            running.each_standing(&mut self.stock, supplies, |entity, standing| {
                let playing = running.animator.playing(running.state, entity.id, running.blend);
                movers.glows.add(&standing, Some(playing[0]));
                let hides_the_view = entity.player == Some(0) && distance(standing.bounds, eye) < 0.3;
                add(&mut movers, &standing, playing, hides_the_view);
            })
        });
        for standing in self.layers.iter().flat_map(|layer| &layer.by_zone).flat_map(|contents| &contents.lively) {
            add(&mut movers, standing, [("idle", seconds + standing.bounds.centre().element_sum().abs()); 2], false);
        }
        movers
    }

    /// Gives what puts the frame on a target.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        pictures: &mut Pictures,
        sight: &Sight,
        scene: &Authored<'_>,
        running: Option<&Running<'_>>,
        viewing: &Viewing<'_>,
    ) -> (wgpu::RenderPipeline, wgpu::BindGroup) {
        let layout = &self.passes.programs.material.clone();
        let mut supplies = Supplies { gpu, game: scene.game, pictures, layout };
        self.follow(&mut supplies, scene, running.is_some() || viewing.is_live);
        let (effort, mut space) = (Effort::of(self.quality), scene.level.space());
        if viewing.roofless || viewing.only.is_some() || sight.is_plan {
            space = Space { indoors: 1.0, fog: space.fog.max(400.0), ..space };
        }
        let seconds = running.map_or(scene.milliseconds as f64 / 1000.0, |running| {
            running.animator.seconds(running.state, running.blend)
        }) as f32;
        let mut numbers = Numbers::new(sight, &space, effort, seconds);
        let culling = viewing.culled_for.map_or(*sight, |eye| Sight::of(eye, sight.viewport));
        let seen = Choice::seen(&self.zones, &culling, viewing, effort.plant_reach);
        let casting = seen.casting(&self.zones, &numbers.sunward);
        self.seen.update(gpu, &self.layers, &seen);
        let has_moved = self.casting.update(gpu, &self.layers, &casting)
            | (std::mem::replace(&mut self.sunward, numbers.sunward) != numbers.sunward);

        let movers = self.movers(&mut supplies, (running, viewing.actors), sight.focus(), [&seen, &casting], seconds);
        let list = gpu::fill(&gpu.device, &gpu.queue, &mut self.movers, wgpu::BufferUsages::VERTEX, &movers.instances);
        let [batches, casters] = [(&self.seen, 0), (&self.casting, 1)].map(|(gathered, which)| {
            let mut batches = gathered.batches.clone();
            for ((look, posed, _), index) in movers.uses.iter().zip(0..).filter(|((.., uses), _)| uses[which]) {
                match batches
                    .last_mut()
                    .filter(|last| last.list == list && last.look == *look && last.instances.end == index)
                {
                    Some(last) if last.posed.is_none() && posed.is_none() => last.instances.end += 1,
                    _ => batches.push(Batch {
                        look: *look,
                        list: list.clone(),
                        instances: index..index + 1,
                        posed: posed.clone(),
                    }),
                }
            }
            batches
        });

        // Lights follow the portals whether or not drawing does, so that this changes no pixel.
        let lit = Choice::seen(&self.zones, &culling, &Viewing { all_cells: false, ..*viewing }, 0.0);
        let specks = self.light(&mut numbers, &lit, &movers.glows, scene.game, (sight.focus(), seconds), running);
        let (shelter, frame) = self.shelter.as_ref().expect("following a level makes one");
        numbers.shelter = *frame;
        numbers.player = running.and_then(|it| Some(it.foot(it.state.player(0)?).extend(1.0))).unwrap_or_default();
        let casting = (has_moved || self.quality > Quality::Low).then_some(&casters[..]);
        let work = Work {
            numbers: &numbers,
            shelter,
            stock: &self.stock,
            seen: &batches,
            casting,
            posed: &movers.posed,
            specks: &specks,
            viewing,
        };
        let (pipeline, inputs, draws) = self.passes.run(gpu, sight.viewport.max(glam::UVec2::ONE), &work);
        let mut cells_seen: Vec<_> =
            seen.windows.keys().filter(|zone| **zone > 0).map(|zone| self.zones.cell(*zone).id).collect();
        cells_seen.sort_unstable();
        let instances = batches.iter().map(|batch| batch.instances.len()).sum();
        self.tally = Tally { cells: self.zones.cells.len(), cells_seen, instances, draws };
        (pipeline, inputs)
    }

    /// Sets the nearest lights that can be seen, and gives the particles.
    fn light(
        &self,
        numbers: &mut Numbers,
        lit: &Choice,
        moving: &Glows,
        game: &Game,
        (eye, seconds): (Vec3, f32),
        running: Option<&Running<'_>>,
    ) -> Vec<Speck> {
        let mut zones: Vec<_> = lit.windows.keys().collect();
        zones.sort_unstable();
        let fixed = zones.iter().flat_map(|zone| self.layers.iter().map(|layer| &layer.by_zone[**zone as usize].glows));
        let (glows, point) = (fixed.clone().chain([moving]), |at: Vec3| Volume { min: at, max: at });
        let reaches = |at: Vec3, range: f32| {
            lit.windows.get(&self.zones.around(point(at)).1).is_some_and(|window| window.meets(point(at).grown(range)))
        };
        let lights =
            glows.flat_map(|glows| &glows.lights).filter(|(at, light)| reaches(*at, light.range.unwrap_or(0.0)));
        let mut lights: Vec<_> = lights.copied().collect();
        lights.sort_by(|a, b| a.0.distance_squared(eye).total_cmp(&b.0.distance_squared(eye)));
        numbers.set_lights(lights.into_iter().take(Effort::of(self.quality).lights), &self.zones);

        let mut specks = Vec::new();
        // What stands still is told apart by its place, and what moves by its turn.
        let still =
            fixed.flat_map(|glows| &glows.streams).map(|stream| (stream, stream.0.element_sum().to_bits().into()));
        let streams = still.chain(moving.streams.iter().zip(0..));
        for ((at, name), seed) in streams.filter(|((at, _), _)| at.distance(eye) < LIVELY_WITHIN) {
            let age = f64::from(seconds) + 60.0;
            let stream = Burst {
                particles: name.as_str().into(),
                at: Vec2::ZERO,
                age,
                longest: f32::MAX,
                seed,
                angle: 0.0,
                color: Color::WHITE,
            };
            Speck::add_all(&mut specks, game, &stream, *at);
        }
        for (burst, at) in running.into_iter().flat_map(|running| running.animator.bursts(running.state, running.blend))
        {
            Speck::add_all(&mut specks, game, &burst, at);
        }
        specks
    }
}

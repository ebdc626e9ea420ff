import type { Template } from '@shared/engine/map/templates';
import { useView } from '../../state/view';
import { useToolbox } from './tool';

/** Arms the template tool: the next click on the table's map lays it, and selects whoever is inside. */
export function placeTemplate(template: Template): void {
  useToolbox.setState({ tool: 'Template', template, laid: null, picked: null });
  useView.setState({ screenRaised: false });
}

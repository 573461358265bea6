import type { Machine } from '../machine.ts';
import type { Operations } from './operation.ts';

export const objects = {
  jin: (m, object, parent) => m.branch(m.objects.parent(object) === parent),
  get_parent: (m, object) => m.store(m.objects.parent(object)),
  get_sibling: (m, object) => storeAndBranch(m, m.objects.sibling(object)),
  get_child: (m, object) => storeAndBranch(m, m.objects.child(object)),
  insert_obj: (m, object, parent) => m.objects.insert(object, parent),
  remove_obj: (m, object) => m.objects.remove(object),

  test_attr: (m, object, attribute) => m.branch(m.objects.hasAttribute(object, attribute)),
  set_attr: (m, object, attribute) => m.objects.setAttribute(object, attribute, true),
  clear_attr: (m, object, attribute) => m.objects.setAttribute(object, attribute, false),

  get_prop: (m, object, property) => m.store(m.objects.property(object, property)),
  put_prop: (m, object, property, value) => m.objects.setProperty(object, property, value),
  get_prop_addr: (m, object, property) => m.store(m.objects.propertyAddress(object, property)),
  get_prop_len: (m, address) => m.store(m.objects.propertyLength(address)),
  get_next_prop: (m, object, property) => m.store(m.objects.nextProperty(object, property)),
} satisfies Operations;

function storeAndBranch(m: Machine, object: number): void {
  m.store(object);
  m.branch(object !== 0);
}

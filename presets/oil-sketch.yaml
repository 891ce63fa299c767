format: 1
description: Oil brushwork in the footage's own colours
credit: Vincent van Gogh, Café Terrace at Night (1888)
model: csb-slim-1
strength: 1.0
keep-color: 1.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, Café Terrace at Night (1888)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: 45fe439fd957546b
    ks: -10
    style-size: 512
    values: |
      tmvGP4yyjj5WnVA/IalJP7fH8T4ycCM/DPFIP9rMl77y5bs+raKgP5ooBUBSOX8//obfPoQFBr4w
      NYE+YOULvlIPfz8CEKw/pch5P5Fq2j/NE2k/GN6ZPZgXBb4br6w/567iP/YifT/4+dE+aGFvPxYw
      mj702/I+TJ2CPmTB2j8KmEY/THFFP0vEaz/Y7Bo/YDIhPSnMFz/wH6w9kPB/PyzigD/qbhA/eK0E
      vsC67z4soYQ/ihXSPsj9gD9QNlY/ZAjZPiT6BT/I7i4/6nwKPzRciT+6yck/hLZ/P6PUdz+oV5c/
      6qTXPlKL8D4efWI/HBMUP4/YTD/Mdh4/TaAJP6yxgT8JYVQ/XylVP0GH3T8AQvK8Xpt7P0AtQj9+
      XGQ/LGpiP+w4fz4y+KY+30Y6P7TV8T4IJZk/LuYXP4u5bT+1UpM/+JpePwWkND+A23g9zAkqQJtk
      fj8+BOA+U1gFP/Lslz4oPL8/rIkWQH4rKj+Ka8M+cutTP+az4D7gfgS/DEg+Poaucj8i6MY+za82
      PzLqrj84mwQ/eVyGPzjO2T6GCTs/77mJP4hS/j4MFok+tOQhPpgkvD7WfQg/QWtZP0g9WT8oRwY/
      zuJtP3ZGnD9Yfl4+4CWKPcvKCz8+KSU/Z7mKP/ZfeT+MDs4+CJJ0viATKz96I9w+7vyzP46nOD/R
      93U/yxWpP3VkjT9M7w4/U3YDPwKu4D4ANLM6Aif5P7gfOD5oNEo/GIUpPw/jKz/JRCw/gJIVP6Lr
      mD5Pj3Q/FsUgP+RrHT76+rc/jk2wvrzUmD6epwA/uu9sP58LgT9KQxs/otqcPygpqD7IIrE/reED
      P5oEkz/wpAQ9aQ1BP3/dUD8umio/nmoDv/g+OD/6rm4/8uoDP7Jovj4UGnE/jqKrP/JF1j8xLPI/
      bGCJPz9EPT+C+3I/uLcvPttfHj99X80/amSuP0xFiz+gJ6q+kLkeP2PsHz+HYRFA9N2mP1v+dT8s
      w7w+BGotPqbTUz+6bUw/9FHdP5dTEz9iNgc/kl0aP238UT9ufTY/NesIPx6xVj/SUlw/0DsnP/tj
      Uz+qIgM/YCdEP2gECT9IaVk/aaeAP/WgmT9ikrA/uYlVP167Pj/IUF8/PQxSP/UFgD+g/E8/SoBY
      P/aFHD+k8Is/+vEzP/hlTj+E1F4/NoNeP3o0WT/XREw/74VDP3gcLT89kUE/0DZIPw5uLT9A2Ls+
      wtBRP6xDJz+8bnM/2ZM4PwG7ZT88hxI/qJMrP3EjNj+2Tlg/NHp2P7vDST8eN0U/85RoP/86fT8x
      2U4/g5cZPwGkAD8mCa0+uM8rP1gsWz8D8ko/adA4P4+/gj8MBUA/n95TPxTKBD+Dskw/7X10PyAY
      8z5+7y8/9GA4P+POWT/e7EE/DtR/P8UROz8wqy4/yOLfPpppUD/n9J4/j0s0P05bST/l3mY/ZLmC
      P6/fRT8cSk4/9H15P38LNz/ga3A/sv9SP3Q7Mj/8qCY/tI0yPyXBRj/i5Dg/LdUOP8nmaj/Kb1c/
      gFtQP3CEjD9HT04/1PoqP5tnTj/F0Cc/QFk/P239Uz9oM18/8tE1P2GpQj+2Pzw/9PMqP10KbD/m
      NXE/lqA3PziCPD+aMzY/AHpDP6q2DT8idTg/jwF0P3KEPD8rSxk/QXaBP2ebXD/0FFk/nzANPwU5
      JT+alUc/v/BuP8FkOz/xpzQ/9jxRP0p+Xz+SzEA/hIRuP1DVJT+2IVA/FCtKPzbiMz91mmc/vDeA
      P2VPRT9ZsSE/fLVwP6CxVD8mYjo/KE9PPz54Xj/xE3Q/BemDP+QbjD8t82U/idNNP+h/Qz+uaGk/
      02CEP4KyYj8ek2M/uJA5PyizVT/kYIg/Y9Q9P8ujXz8740M/DgJ4Pwq9gD9eVUs/1GFnPxpkcD9m
      kHU/Dj+DPxMBfj/yKn0/ZuWIP2JBfT+AQ28/wJZcPzPqWj/dOk8/ZStVPwtRUD+lE2w/trNuP4P4
      cD9sQow/j6NWP3iGiz9cC2A/ua5MP8tcTj9v8oU/ljlHPyg4Qz+g2Iw/0C5aPyBwST8dv10/UF2N
      P0TKfz9gjmQ/UqyQP6XbhD/SYjc/7weSP1gGZj+DYoM/VrNmP4/9mD+2gG8/5LNzP0BtZz84fEQ/
      rKsvP/DAbz8ENII/Zq0WP7igOz+xCUw/0NhdP/AjUj/qcmc/qUV8P3JReD8hV2Q/pg56P/qpWD8N
      pm8/Cu04P2JIaT/8FW8/MzV7P+yoWD+4wi0/AilaP/gtST8yA4Y/obeOP0lleT8mgWk/+LpTP6gd
      Wz+G7Vs/S4prPzD5gj9mklo/XOxxP6SkYj/y44E/bHZ1P1gadD8Fuz4/umd5P6MFfT/1iFA/ZCiD
      P1WFiT85NYU/XSV0P3L/Xz9w1E0/drw8P/4xdz8/fW4/uaBnP5jcKT+eVnI/gnpdPyw3WD/domE/
      luN8P+APUD//d6M/bpdMP66QUj9J7YY/GplwP1uiiD9D6FU/g1BuP1AwTT9w9YQ/i71zP8e8eT9N
      BYY/eUNHP6TpTT9qSlA/6ntZP3Ssdz+f64c/gk1vP13lfj+2MFI/wYZqP1D7WD9sXUg/fZZRPxgD
      eD8wDXA/cQJ9P+R6Rj9oA2A/MuFfP/YDgD9t9Uw/rIeHPwMyUD/ae2Q/oQxoP9RRYT9OZV0/Y9xc
      P4QkPT9vr2I/whZxP0AYST8l8XY/agVXP37sRj/abWY/3+KEP7fScj8VFX4/gxFyP88LUj/jEWs/
      k36MP66ZTj8pblY/FU2JP6gIVj+slYU/K5BsP1BSaj9pJG4/L1yuP+0DiD9zf4M/JMhtP1BmZT+7
      9Fc/oCNAPzXNjT/SKmM/JNlQPwoMeT+EfoE/RstZP6AEbD9OXlc/LI10P0YpaD9Xx3E/JixvP7el
      kz/+Vng/rM9KP/gceT/WcFk/+StePxbUiT/w3T0/U4hjP50zVz9SIIM/Kdp2P7o7Uj8syGQ/qutM
      PzYHdj/MHoU/oek+Pz3KYD+zOiw/fNBFP4Y1WT/Z+2I/1dFyPw0PaT+SqT4/gvtcP/fvjz+KPEk/
      Db99PzimXD8qd18/TXh6P8Sugz9FQ1o/trpSP8wOnz8r1lY/Oq08P10AWj9irFs/TEI4P/R2jT+9
      VYo/fd6BPznqMj87yUU/pzFaP5n2jD+DeHI//o1mP6iMiT8q14E/+Z1YP4r0mj/jlIE/5eheP9qu
      YD8kKYM/8s9tPxXcjz/RAWQ/v/VpP0E4Uj/X3YE/LIeeP55ZoD9q2as/MhOZPy7MST/60Mk/jj5C
      P7oLVz+V/F8/wARfP7CPgT+kqaI/AleGP/56iT9/F5c/giyqP9tkVj/1QJc/Xm1eP1xUdD8raoQ/
      FjR5P6Yyzz+u1xk/bPmbP6CwLz9B/Yc/6OQaP1PLmj9WJIM/b7FTP8M+cD8WnIE/LYRBPy7Utj8h
      Epk/ztCDP+l2dj+NdX0/qdZ+P/RbmT5lvnY/fjNHP52eOj/w8YY/Tuk3P8rtdD+i82M/1POQP5K9
      XT+Lwm0/iteNP5bFoD9LCo4/EMC+P8Qffz/GeHQ/uFmBP9O9gz/i944/z9BXP/gOcD9s9ts/mu+f
      P6GiXT+emkE/V+BMPwxlWD9gPEU/O1yJP+I4XT8f+Uw/1mouP4JfVT80fI4/1P2FP8Tjdz8oAMA/
      0aeIP8JVVj8mWIQ/uydxPyL+ij+K4ao/CW5NP+oVcT+7G4g/sNxhP/llgj8PbGE/vGTzPt4pRT/f
      HX8/gtBTP0Xdgj8avHg/9oGDP8TVTj/G5IY//c6MPxh3WD8IMpg/MYd1P4hkdj9+a40/aG+8Pz6a
      Sz8K9ZY/zIWaP1sOhT+yzpI/dDxiPw/IiT/Lu2s/5wllP9cogT+LMYE/F2mWP07u4D87dUU/hqF1
      P/yVLz9odzw/GphSP+TRgT8i748/1m6uP2ivrT/YbpA/6gdkP3QsYT+OlrA/OqFrPwtvej9u6IQ/
      m6wfP7FEfT/tx3I/ROFqP2TJZD/68YE/w4OWP4RDnT8FekA/TOC1PxQRXD+b/oc/KtZyPyHUvD/p
      DYc/nBuCPwePiT/zRZg//aZ2Pzo/SD/8K0Q/o95AP8afGD+kLJI/kWeJPz0AlT8shEY/xJk7P+EX
      qT8wHXQ/xWjNP4BlkT5MIic/fl0aP9A3Lj/QqDu+AJC/Ps1rjT+oJiI+oi3OPqO8jj8QF1w9AK6x
      O/xOkz7GQuI+atC0Prp6qj705qA/+EfWPmKaSj9ARWU+1iO/PoCcGT+UTAM/ziJ3P3zBwD6kjLg+
      XAlmP8Sh5D5OWOg/fo9NPx2+wT/vlZk/f9yPPyPUQT+XDos/xoWrPlybwD/YchRAOH4CQCBMjT9h
      7ww/AKWbP4T10T9eKQY/sOw/P9akWz9yPso/4d3nP2gEvT8MOwRAfPmzP2Rr2T/tzVs/xVKbPzKI
      sj/e/ow/3pULQEd2oD/UcaQ/qG1xPxp7n770noG9M2vivRaajT6UMRG+LpzAvXBdlzzvY06+N1wJ
      vhj1O77utAa+/E0IPCYj4DxxdtK9rP5WvWvp4r3nuyK+GwAuvjhimLxHi0q+NXthveAT+TlCIie+
      xYiTPYR9yryGNLG9JLH4vRr3Mb2+GRy+QF39vRsOXb7sEbm9KA19vZ7xOz4fT1++6ri8vsKeWzym
      Mve831uuvcDYEL6Nbji+hPWNvdRbCb5IWVO+wfg0vlyN5r1v9sO9Gsw+viBTsr1HAPe9CJdHvhZk
      AL2VJO09X0Qtvo2q7DvfVzK9sjoyvYBbPL7UpmC+0bgAvlMtx73QjE69ACpGvtMuA74AzMu3ipqY
      vavHDL6y88O9VDIPO8Cb3j3iKJa9Kz0zvrQaqT3Bcvy95G8LvqBzxD4bepg8YsUCPvY5Wzy3OJy9
      A/IMvvehBb6sX3m8oC2SO5IsYb0QDX6+NHiJu/l4zr2qCdA7WwhHvohn4jz5Syu9ejkYvgWOIL6f
      mZO9UbEWvrNVQb7WsxK+x1JFvrsxFb5cexq9HIJwPuYrzD3mGzK99nHVvayRo73LBbW9b5/BPcnq
      QD1Axdq8Lishvj4oPT0rDFW+7EZLPajHN74GSgA9cl4zvQZp8r2bB0C+OYkevGy8lD1coxo92hCd
      vaG1Qj6p3Sq+zHfpvYhuE75AYi4+mjA+vjqWlb1HMaa+v7ymOjzs5L11jFO+fkwTvpQ67bsj3Yk9
      hY+jvhX21boyv4m8TmmzvYxxAr6lHDC+NLc0vb95C75nwZm9MR/EvbduV75mmem9/KP7vSgCDL1P
      hzW+Yd2lvSzmMr62iKW9NdMUvTyLKb50KgS+A3gRvggzqL0YI4+9+0Ecvlm8Vr4GEjy+nckBu9dN
      5rxAbYK+dUJPvYk7sLydhIa9ToMVvq0mFb5tZga+e7Q7vDRfDrtAm4y9fSw0vskSY71HlL69KX0T
      vjQJr721zCu9fDfQvcXPTb4HcsC9u04Tve70OL0wQc69Nv2ivR2NoDtzNpa9UBEBvo0BfL7hdPS9
      UW1SvtJmmLyr0Im93+dcvmaREb1lSHm+swCtvPVu073o/gS9kb8QPDburr2sryG+MxpTvi4t370a
      Hv29nX+wvRFKqr3z6US+uqBRvTousL3qi9q8KE32vcW1Rb5LcEi9DVdWvVqyZb3Rjrq9JJnPvXw8
      Q75Rghq+IkDKvSYO+r3cqk2+71H8vZRh772PlHC9KL75vZDX/71y9Py8CDmIvosnv70jdtw8FV+F
      vaEFHL1KIT6+BJlMvSOCubyYfuu9AHUKOU2rL76unuS96MiXvhGOH77qDya+Ph5gvlnIMz2fwwu+
      wTUbvd3rpryBiQ6+/jlNvX8UIb4EY4m9beK0vZG8Nr3fORm9iE5evbBgcr0NkVo8ld+9u+qA9T1b
      xAi+Kn50PVvyTT0uqMM7xRFavX+cu70DQog91nAQvtjO9rx0Ah++fgFTvtT3VD0LcTM9Fr3qu2dZ
      qr0ELzO9DE38va/7CL1xPXW9UE8+PF2Rgb2eTo+9rhgdvmulhD1uqSE8fT/3vYBMLL7IhoO7bdMN
      POF9B7663Wc8o5s2vfN+/70e7M+9s0JBvsafkL0Sh4q9FeFBvRFF6b3BlMO9BObVvSz5iL2HxT6+
      Lf7HukSaI702xmG83MkHvevplr32ztC9rA2AvYjz7ry10JS9ikTrPGiWn7w7C5e98+Yovf0DuL3R
      CSC+8QPVOzu5F73jt9q9xWZSPYVL4b3nJ4o9omfTveNbgjxwvw8+AzlYO2f4Dr0amJi9O/XFvUhv
      Jr7qohM9TBFPPQPANb5JfUO9uiWIPaZlPL3/q6q71GjkvYmfQD2qcMK7zlGqvNHQZb0lAwC8znFA
      vbH5mL2aETq8ExU2vdYZf715mIi93c+4vINt7TwpSNu9bqnIO1+zgb3cyR2+rcc4vWMWbr31Yqc9
      z3F2Pbw+HL4H1Wu8MWegvV3LE74vVFm92JHJvfaxyb2Fg4C9VXMfvpVZMrzi7b+9DTGivXJ7PT0N
      ELi9R9jLvHlLvDwvIBA9ehwNPcJKUb5vxkI9dW5ZPhnmgL5ZPCi+GvcBPn9BAD7WSec9vXNMPufy
      Ur1osUu+EHy2vSjEm73whEC9he2mvpHS4jswiE8+gO/+vXHLRr4GYq29AiKoPicYk74IWU++eJw6
      vrGShb4nh8m9ubngvMAlWT5PqZq9M1nHvQprW76Kz1k9NiOYvEEjoTzNmqI9xU/Yvq44Vz2eUbK9
      Y1y9PG+/ajxtJAY9HvGrvYJ5ZD0HB4a+gK75PfC1Pj58K7y8OoEfPslkL74JZrG9CNjRPaR1or0z
      LVS9mxdwvsJ+jD1u8tC9v51EPauAtb0Od6K7LuTlPQ9lj76eJcG6NzOwvnBGFL5gJye+jKOdu56u
      Sz03fdK8zgwZvkyHrz7b9zu+aQlkvnji/b04iae+QhW5vDQuCb3igee9obEtvpWHUb2V3yW+bpgE
      vxDBIjwv3za+6OR/vUoozb4WxzW90Gj9vYi1ub69TmS+ealWvRwwfb2eFNy92tAcvi/As76PRy2+
      Pd5evgJVrr5Gozy+5/8lvjf28L1nzjG+2DzYPiFuRr7cTp2+XCCSvXXRhz1Bx2i8i1ULvuSYRT1j
      NJm+Rn6qvOdqFr5GvMm9pxRGPRVk5r1/aCm+M/4hvcRmBb6ov6y97kCBvvly0r1zkyS+pZRMO3oo
      1L0gJma+KQkrvsL4fr6faH899sh8vdcAj7pNmsI9Rs5BPkMVuT11wS08Aw5APEQOQb6Crge+kFmS
      OwihObuBMYc+GH2XPbenl73NWZY+mo8wvodoyD1L0nu9LQZiPXyAo72mCU4++AG/vd6mjb1dIFI9
      q2stPbRHGr3jEwQ8rJgEPtXM6T1f+Hm96ufQvJE6Cz7tbYW+h3PJPUIjBD7WuUC8+SEpveUdob77
      kk09aG4RvQzrhb0KyZU9d8LovkK54LwUJ669UNWzvtG8Rz69m609O5ZdPZij0b2D5v89ZGtZPjGI
      1D1r/vg9FCv0vQXOBT7dSAO+Wi2YPf/92rxaVAk+yI6svkgv6rx4mQM+yQEhvXkREr18hHU9gmuC
      vl8TG768MBW741SsPup/6L4+cfi9ljmsPfWbQ7+H1Se/Chcuvhd+jruyn7G+Z7LrPfrywz2wrVS9
      QDFuPSGMPT6PV4w9rgjcvpzat76akwC+vQSpPBTAAT9ZU/k9W92rvXZG+T71ogu/8ahavYf2jr7L
      hAi/ZeR5v4Ha/b6yM7M9s6A4PiPnOb5JSGy/G1kUPqtRBL+8e7U+wt+qvkGBUb1hFrG++CT2PMVW
      O77rkRO/MdAJPhICkL6nXp489VI2v76jyr6EHAS9Mqt5vrQMEL4lmyG/MJcGvz7KM766L8q+LQIU
      v4dgZr72ocS9Q+3tPGS0Cb+0G1g+w2fDPXz0JzzDZ8M91hTcPbZ0RT2A9Cc8tnRFPTq4BD4Lppw+
      8SOePk2ZmT4=

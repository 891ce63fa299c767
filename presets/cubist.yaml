format: 1
description: Shaded grey facets
credit: Francis Picabia, Udnie (1913)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Francis Picabia, Udnie (1913)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: a89925d18b5f2573
    ks: -10
    style-size: 512
    values: |
      llzIP6gZNj4O81Q/xHpNP3IP0z65kiA/OLc3P7aYor5+y7c+uq+dP7oNP0CaHII/nJEEPyzSPr7g
      GXo+8DkcvtlBgj9plq8/9c53PwGi1z/e0GU/XI0KPsBX/r1aU5g/3B3mPyUydj8GBOI+5nRVPwjt
      nz4c9Og+ZvAZP7UaqD9isC0/KlVGP9MuXT/JkA4/CEq+PcNfCz9AhbU9YK9oP3Njbj8iUxI/OJMe
      vp4G+z6kMpw/fC+2Poe5Tj8y2hs/9FPLPiLFBT/XrjA/QjkSP2B1hj/v3cg/iHOEP6BCbz//mJ0/
      dEoYPigX2z7t21s/PKoPP1VfVD+E1RY/D90LP2jiej/tBFA/1XtaP/Da4D8A1BI6mRiDP7CBJD8+
      vCI/vVtnP+i/bT4OYLg+yxs7Pw677D5opZo/oAEUP1GgbD+ZjIs/5KBJP5RqNz+YysG+hXVEQIgV
      eT9Qfc8+qCf5PlbHmD7iIeE/474WQIIlFT+op3I+ToFCP3l15D7I1Bi/KBkrPr0ncD8OWcI+Rpc2
      P5UIuz/6DN4+mh5rP99lYj9kkjY/M12FP9xj+z7IvFs+tEo5Pk6qvz6wYBA/Ro9MP6Q9Zj/GgBE/
      y5J2P5xrlj9wF3M+oEFrva5aGT9C0hI/X/SJP23MgD9Y6YI+4G5fviPAJj86Bt4+nbPEP3t2Oz84
      v3w/b6WsP2VVjD+SqQ0/xiDoPtoW1j4AZOG73nL5P6x5Uj6WE0Q/kvYFP5GgPD+p/iY/+7gUPypV
      pD75N3w/e/ccP9iCIz5Nk7Q/cr26vxStoD6U9Qs/pi1xPxMLjT/q/Bk/T/6bP9Q+mj4QK54/PHAE
      P8qLkj9wjoo9FZ8sPxgGUj9svTA/8vxxv9SwNz9I3mE/QlX8PrYmyz5TumI/WDzFP5Fz1z+eEv8/
      OFaJP3UuPz/6cio/WNg7PmWbID/o5ck/7/2pPzz7hj8oihG+mD8dP3OkGT8/HB9AjO0AQN7ncT+o
      qbE+9EAtPrObVD9mVk0/hke4P9Td2z7stQc/UGkBP1NXNz+MJx4/ViYdPzZBdD9FyYU/DB7oPpOQ
      VD9QCB8/WmAHP0bpPz+v2FU/elsvP3xlYj92D5s/aMskP5+dHz9gfyo/N+UoP/asKj9yUgc/6iEV
      P+WvSz/s5EM/i5gzP8rIUT+eFlA/0mFIP8LSRj+S5QQ/UN5BP3MxOT9f5wk/THElP9C8Nz/MIUk/
      ZOxPP3VLBz8mqPA+AjoeP5V8cj9Fa0E/14tCP/E1ST+URUM/rZFLPzGTQz+IQCg/vvpAP8qdSj+e
      g2s/n9hIP/KhKD/cksw+hYMCP8+iGD86TCM/aVoaP0OmhD+jtF8/MtY/PyB7IT+qwR4/3Z9iP8Z2
      3D7xDk8/O9AmPwIOJD8ZBFI/rkdOP+G/Gz/ILf8+QlwhPyhsOT+kW2U/Ci0kP5AAQT/Oqi4/MEXs
      PiobRz81qVo/bDthP1yPLD9oSjg/kENfP/6WKD+0vCU/spTtPhWQPj/T0Dg/0oYmPxsnZz9t20U/
      UaodP+cYcT8WiRo/7hTvPjaxMD8MOyc/1PviPkzzMj/W+j0/ecYbP4CpLj+4CjQ/vE1VP8YUTT9j
      miQ/sDUFPxpyDz/uJTA/Dr/GPtC+lj4cN08/StM3P4oVTT/Miw8/wpUXPzgaOz9Yve0+kv3vPghn
      FD9bYkM/gtIdP2koPD8fTTg/ACfsPpt6ZD94Sy4/Xbp5PyYgRj84jmc/WtNRPwaTUz8iHmI/5MVz
      PzvWXD+uaCo/tulsP/0FXj/+GVE/Hl5HP+GMWz/MMmo/nACHPw3cjz8xSFQ/1shhP4fLND+p13E/
      xYCDP7hiUT+dcWA/GkIsPwQMOj8c+Hs/AlcxP+9uRT80Yl4/7PNEP45bfT8uZ0A/8LVUP7vfhT8U
      Qmk/KOOLPwZYaj8PuG0/qJuCPzoHcj/glG8/nIBQP2ymTz/a+ic/MVpWP119Pz9l82M/gy57P/Hu
      cj8eYpY/IO9aP68MbT/SEl0/NEY4PwzSOD9DInQ/o5lYPyA5LD8shHw/ygRSPygcSD/Icmc/1YmG
      P1dboz/KAGY/FDGYP7u9gj/RSk8/TB2XP0tPaT8p8YU/OspeP9aLiD+pJUY/zSKAP+ZxUj9UCUA/
      RPAsPwQiZD8+7nI/TU1DPxYeVj9KCls/OOtdP+pgLD+WRFc/XQx/P3hubj/gikw/uPFgPyV9Zz+A
      dGU/+j1cP/cMYT/5HX0/qG9zP2ZhaD8MIlE/Nl5fP7O6Vz8qV4w/YvB+PwBThj/dH3Y/SGxKPzze
      Sj9iqF8/jeFQP4BJjD9uqDA/ykZJP+R4YD9HAWU/tuaSP0BJfT8S6js/+LtJP6XVaT80XGc/MFl0
      P7VfdT/wYog/kehdP/ZJbT9qVlA/UDpgP1ikXD8QU3Y/qatSP/KZYz+7f1Q/CQNOPyHceT+hVUg/
      AuI+Pwl+OD/Qn50/gv48P/ZlUD8zyYY/Gr9oP7e5cz+7h1U/I9WDP7OWUD/hunc/lIJtPzoZZj+O
      A3k/7LFDP1SBSD/8LkY/tbJUP6wcQj/Ucnc/0qFlP9znjT+zPUo/KIRJP/R4XT9G7lI/5MU2P3ce
      Xj944VM/3R9wPzrqLj8WIF0/0xdcPxu4fj/djHU/iIRoPxHQNz/QmGM/Y+tuP4ryWz+pWU4/uqhV
      Py3meD9O2U8/sNxlP2l7Tj+8MHE/SPhKP0blNz8dlGM/cYxzPy2RbD+tTHM/5JVSPy6aZT9s81U/
      UgGOP/jFZT8goTo/NVmCP2+5SD8h+mg/gxx1PyenND+MZ3I/1+ueP3vyiz9BI2Q/lr1aPwYpSz97
      9Us/811PPwKEbT+smEg/c7BYP/VMdD9gWmA/5y1EP1eBSj/Ahkk/peFxPyx+Rz90eGQ//qFhP1lO
      gD8RMWo/Q0dPPx8laD/XW10/GxdYPzPPhz+kUEQ/VmJmP39QWj9+v4E/9Qo+P707Sj9BVlI/pGlt
      P6paOz+xeVQ/kY5PPzqURD9GEx4/csdNP9NqVT8hVY4/gLphP4cRZz+rX0w/3HMxPx4qij/fiV0/
      VodeP4gYez8vNVc/1etsPxVifT/pPkc/GKMdP/AyJz/ULSc/IlDlPqjBBj9Myxk/TCmcP+dWBD9L
      vks/DPyKP/mMFD/I6zI/0DAFP8X+OT+xlAo/4cskP0ojyz+ip2g/bvsjP0KNJz8et+s+fm6LPrhX
      Nz+nYGw/rEYrP6XnYz/cLyw/atDgPj61Ez/Wkf4++jGIP3zWZT8uxVs/nwRXPwqZ8j7dDl0/WC2r
      PriQAj9SJi4/hq7SPrZLCj8xdEo/4q/XPmJRsj7yriQ/ZDWTPohFIT/rEIw/mhuPPrT0Kz+elyA/
      2IL+Pqr6RT8QH+s+3Cs4P7cwDD8z0CU/iiHUPlPgJD86nUs/MiYtP0FYMD/xU0U/WtoHP+RfiT9w
      50s/6B1uP6V9Sj9MR30/WLFQP8T+3T4Ex0w/iFlLP8GQSz9RpzM/wIk/P5l0GD+IjUs//f+AP+s4
      UT9aZ5Y/pfRKP3bxMT8MCKg/0SijP/NKkD/23DA/nB98P3kziz8sgjw/1zJVP7urVj+ne70/yMGa
      PwYgJj/oFQ4/OpY+P/nHHj+fSTs//y1zP9xANz+06TI/HLxEP5grOj+QS4k/JFQ/P0xbOj/4b9o/
      vhomPzvJRT/8HJQ/J3poPxzh9z5JdZY/jNouP8wiKD9WEWA/pAmNP+IwLT9ObG4/tkwDP3ZhLD90
      rXs/Bh5TPw2Dhz/EpyM/EgZpP1kMQD8eWyg/FP6MP+maYD9KT1o/0AFEP3wxdT/K9lM/NB+oP7NI
      Uz+FZ5w/eDaaP5TCaj8zN1Y/4uEtP4pzUT+v0kA/8NeZP4GWjz+twps/JLmMPxSnpT8NOxc/fceQ
      P+Y2Jz/IDyQ/EsJ+P/Qfgz9uI2g/SjCXP0LJlz/jqUk/IOZgP6xt7z7DLog/8i9dP3TuZD/uj3k/
      uLWZP5wNcz/7GYM/JA1iP+s6gT8mMZY/hDq3PxqYoT824SQ/F7F7PwwNMD8qcj4/IJUfP1k8sz+P
      jyg/jBBlP8iXbT/u5X0/NUp+P1zuMD9BMYs/k/YbP4RuIT+vZ5c/OaKMP580Wz/rxGE/NurmPmgM
      +D5ACRQ/6AmzPj7cIT96Pwo/dNAvPnR/jb5A57q9dNAfPkjhTz4oRxQ+gD0rPP6jED+YNcw98Ndu
      PXDXoD4aMfk+ZCmdPoAtML0yKSQ/JBBIPmx3Hz5a0P4++imdPvrK9j449Zk98/90P3AqQz4QKJw9
      Ni3iPhA2wz3Ead8/65OIP39lbj95noQ/X9FhP938bD+5elo/Sc95P8IPvT9kNv4/uJDtP1vIjj9d
      j0s/aeBRP8uBsT/gszI/aPFQP5DmaT/qDNM/+rOvP0sTkD+25ss/yDOsP4YttD/vfGQ/dXioPwJe
      mj/TGps/4i3KP+Qp2T5TPYA/LQjRP+T0Er5iwge+dm8hvhHeUz5cEiE9AZCFParpmr1pFzy+o5kF
      vuNRHD12CSq9/fqEvO/5djsTxmu9PAuhPDlgiL5bY1S+I5bNvS935L1qgum9ajAvvnqzj70LbBa+
      IVumveoDIbwL7pK9HSkBvgjwCL6ofSq9wf0Gvla3Jb4/JZC8PyvxvYRdGD6NBRS+/zX+vGg3mrxh
      SMS8rBwRPa9RVb4Ykw2+P/wqvUEyxr1rVgS+QQ9Rvq8WF75+1ZS9YzeWveBxs71zhvu9NRWqvcR/
      lTwDYyA+9ue0PYaVG72Bxym9exKTvAap1r0/nSe++huKPbBlBb6hpS27vCN2vi5Gczs+w0c86OU4
      PZZIw71kZQq++FSou20xYbzcOsG9e3xAvmjMQ73FLwO+SK8BvlPMwz5mZLK8BvPcvLKIc762Z4a8
      54qfvRLwD73aEVO9yh0KvnLDRj1ZMpW+ddvdvBab/L2RsIm9/9f/vQ+nFj7ltxS9XfIPvvnJXL7L
      gCy9AIMyvoFmRb4OAmW+DVQzviEUFb5OZZG7cVwmPtuSibtUcjk9rkApvs4abT4vIt69NiPePKGn
      Gb6tlhA9uTcbvrX1Xr48u7m+aViyPQZTmL7uMJ68eCbhvWWKsb6NqwG+jFBKvoqUMT03XV4+OMen
      O5BrFb0eWh2+fFpVvau0EL57ZOc9lXknvvIT+r1T6qU9UfwHPrnGqLxClTM8fbZzvuR0+r3Z3E09
      QrcYvuM6GL6fxtG9la2rvVeLub0jxvK9LkYZvogeY76C49W83j+EvSKxljydkyG+li8cvvq0pr2g
      30q+VgPOvRGZIr5nA4S9n6ggvtcd1r3gRcC9epLzvBCKX765wOG9Z39Fvh5YPr5+W4S+rWSEveoT
      i72EeY6+nZpPvia6Vr0WpRe+IRvavU+M2b2DZZe9GUUkvRkD6T27qQ++SvYivpOabz0Gs229fl9c
      viPpyb2EMam9+7/RvaiC3r0AgqS50NexvMjXhT0EP3q9fvL5vU3zeryA2gK+vzcKvW31rr4ACAU5
      Dt2/vWZXCz04vhe+Z47OPNmTbr39BUi+gylKPCj6s71YIAm+70BYvgp/872zsTS+s1HBvRqla7w+
      Hqy95uqGvRefuT3varG90rgFvf2/P77ccw++zF7bvV81Cb4Vl9m9Gmhkvf94rL2vbvG9ta34vb+M
      Z73V7wC+7Z9FvQTWOL7YANW9u9BIPP7VZr5KjpA8ZzG9vWJmMb7eRkC+Kp85vg7Uk73XTrA8+MDT
      vRKR4rwQlAO+i31Evt3/Dr4y5xC+xeqSvUXzsbyBN+O9f9FEvgzVm72G9R++f/wCvhE5tD0kTQm+
      Wq9tvffe5L1nv4S9t30gvCIQE76E5AC+WvESvkx/7jo+Eh8+mVcYvptH8r3yeC49OoCFvcc7/Dye
      a3y+0SKUvW1Jj71lgk49xCVlvbK3qb33zoK9VA0Zvk2YxD2kziW+/YduvsnODz2AcBq9nRKLvPSv
      vb0XsgK+FNHqvcRKHr2EAS++bBadu79xOjogE4G9858RvuBHnL2dqw48TJgsvdozXr57Cte9VNzS
      vbA8UL5KY8S9ymOsvY+AML5fhCG+bWQpvr4gqr0XMeW9Kp+HvTXACL4gObm9QSuKvYFg4b1zUwW+
      ypPAu14Wor3U/he9v5HBu9Xh7b0PdhK+98s8vZkzqL35SVe97BoDPcgiCr5gqcK8zlyEvjFXUL2l
      brO9x+6cvWIuiL0Rw9C9lm23vTTPJb6kw+O9yVfdvU9qVb3GDU49W7TzvVkJuL057q+9tInCvfk8
      P77/f4u904G8POu/C76Ru/m9auXKvdq2yb29G7K9obL0vYeBtjyyqAy9B1huveY1Jr6tABq+2kU2
      vRcp7rwy+K+9YlFTvfDNFb5em9G9/r7CvaWGnjy++im+zyHrvJlCe765Nwi+HjoavvDhgjmluY+9
      nvhRvXvGjL3cxq69m6EavkWfEr4CYbi9ILzaPNNXA77AfWG9O14gvn4TDL51vTm+Vm0kvMJTl7zF
      o8m9a0j5vJHyx7y56+08vSOGPBHMYD0ryOM9Fli0PgSg+r3cRyc+S5LnPdMqjT7bywU9H7KuPoXY
      vj2oUAq+Jtm3PPaTQb0ouGg91Ie0vqN/Ab2C7TU+2CdbPRow3j31mQ+/McmEPvyVVL4dfoq9P5cu
      vjDgkL5i/VQ9LimIPZaGJT4cKko9UjEzPoQPab7yCzc9TbJlPQ90FT4gHdg90JD6vXfGbj3SsOg7
      6ZGAPQixjz2A8Mo8ItcpPenxlz7m3OC+zjxIPkeL1Dz++hA9BkGgPniLMz49+J09LvdMPvtyCz4b
      Gwi8IJ4FvvZIJTzxDzo9AAUUvRsXSz7qiJY+12SIPranXL40HaM9/WLnvfQh3L1/WLW+tiyyvjWZ
      Db5OKU69KX2vvcOb2j1G1te9nKq5vdXYZr5YsAC/XnfUvat7LT5FjZG+wTodvhzYwb0czI49BvYp
      v1jDj76gr4++LyXPPmVM0L2HoQQ+5YUovosxbb7UQBG7fhqXvhPUGztZj6Y9WkAsvtvIg75JjjS9
      Z7qovtLetL6coVq+DvTfvegaWL64OSy+WhLFu5+81L3vrJK+W3jCu4h9RD3zoRK+zn9bPsBDjL6V
      OTG+yp1cvJ0XLr5fy+O+Oqh7PSwmPb4zoY2+3/4ovo1tPb4NsoK+WcqCvuZpoD0vP1S+qt5yvt1A
      rr3E6xG+slVavks9ZL4188S9/qJ3vsaESj3nAkM9PMDovSj1qr0CfgC90KrHvdPtEL6El7y94WsP
      PsurSL47ZIU+pF9+PW+IHL63d1c+ODAivQzooD7LT8G9UHQwPneECj5EIp8+C6tQvVRJ6z1YPxs8
      1cAHO2EmbbxeVSW+I/UtPWJsEj0J3Am+OLa3vTwgpj1wKhK/XKOxvVFlzj3QWaa9HA8HveZ1R75R
      Kxq+oF2FvQqsc70hQw0+LPflvouqiTt03QO+dWHVvso1UT2cGYk9G6hWu596K769Di29k5LtvTb4
      o70vwHk9/AnJvqUQGT617EO+tvBfPvK5H76DU0c+az5nvhgtrT3JEq+9IVQBPnuGFj6vdI+9Jigv
      vq+RQboZLHs+EwyLPpQ5kb6GD2a9woS1Pm7dl76nBNC+bZL0vXNZUD74fBO9JM49PrdUeD48ltu9
      CiWMvDgsTj7FOVA+sV4LvwCJKb5+Q7K9j7XKPLlmBD9E+EM+MjibvOqD/D5d6/07Ik0+PVk3lr7v
      jQC/2c9yv8k2JL3UMHQ+Q6oOvouasr5Fbga/Cw+qPrOOLDzEb8i+0CvMvsvqDb8F3au9gr3Mve5q
      G77c1N466i85v+GAgL5SuR4+jPWQv0EEI7+kSuQ9HINEv2Cgoz3YuqA9LwDbvt066r5iHOu+FT0g
      v0bIVb+Mrv6+eV+dPlOurr6+F1g+GLsDPkqj5D0YuwM+hDsyPkPbBj5Ko+Q9Q9sGPqNkPD7++tY+
      52TYPksv0z4=
